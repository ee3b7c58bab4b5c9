package descent.api.rule;

/**
 * The step of the momentum family: v = decay·v + gain·G, and then G = velocityShare·v + changeShare·G.
 *
 * <p>The engine recognises this step and fuses it into its kernels, whichever rule declares it.
 *
 * @param decay how much of the velocity survives an update
 * @param gain how much of the change enters the velocity
 * @param velocityShare the velocity's part in the result
 * @param changeShare the change's part in the result
 */
public record Velocity(float decay, float gain, float velocityShare, float changeShare) implements Step {
    /** Smaller velocities become zero. Left to decay they turn denormal, which some processors handle very slowly. */
    public static final float NEGLIGIBLE = 1e-25f;

    @Override
    public void apply(float[] change, Context context) {
        float[] velocity = context.state(0);
        for (int i = 0; i < change.length; i++) {
            float v = Math.fma(velocity[i], decay, change[i] * gain);
            velocity[i] = Math.abs(v) < NEGLIGIBLE ? 0 : v;
            change[i] = Math.fma(velocity[i], velocityShare, change[i] * changeShare);
        }
    }
}
